// noble rather than crypto.subtle, which plain HTTP on a LAN doesn't have.
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const publicKey = (secret) => bytesToHex(ed25519.getPublicKey(hexToBytes(secret)));

export const sign = (secret, message) => bytesToHex(ed25519.sign(utf8ToBytes(message), hexToBytes(secret)));

export function verify(key, message, signature) {
  try {
    return ed25519.verify(hexToBytes(signature), utf8ToBytes(message), hexToBytes(key));
  } catch {
    return false; // not even the shape of a key or a signature
  }
}
