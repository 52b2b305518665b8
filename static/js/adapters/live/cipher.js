import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { ed25519, x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const derive = (secret, use, length) =>
  hkdf(sha256, utf8ToBytes(secret), undefined, utf8ToBytes(`four-dice ${use}`), length);

const cipher = (secret) => managedNonce(xchacha20poly1305)(derive(secret, "key", 32));

export const topic = (secret) => bytesToHex(derive(secret, "topic", 16));

export const lock = (secret, plain) => cipher(secret).encrypt(plain);

export function unlock(secret, locked) {
  try {
    return cipher(secret).decrypt(locked);
  } catch {
    return undefined; // not locked with this secret
  }
}

export function agree(secret, key) {
  const { toMontgomery, toMontgomerySecret } = ed25519.utils;
  try {
    return bytesToHex(
      x25519.getSharedSecret(toMontgomerySecret(hexToBytes(secret)), toMontgomery(hexToBytes(key))),
    );
  } catch {
    return ""; // not a key
  }
}
