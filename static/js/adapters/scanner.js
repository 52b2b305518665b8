import decodeQR from "qr/decode.js";

const PAUSE = 60;

// Reports each QR code that the camera sees, once each time it comes into view.
export async function scan(video, signal, report) {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1280 } },
  });
  try {
    video.muted = true;
    video.srcObject = stream;
    await video.play();
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d", { willReadFrequently: true });
    let last;
    while (!signal.aborted) {
      const text = video.videoWidth && read(video, canvas, context);
      if (text && text !== last) report(text);
      last = text || last;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

function read(video, canvas, context) {
  Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
  context.drawImage(video, 0, 0);
  try {
    return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
  } catch {
    return ""; // none in view
  }
}
