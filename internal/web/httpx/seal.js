// Seals a form that holds a password, and opens the page that answers it. seal.go is the other side.
import "./nacl.js";

const nonceSize = nacl.box.nonceLength;
const padTo = 1024; // hides how long a password is

// seal returns the body to post in place of the fields, and the way to open its answer.
export async function seal(fields, signal) {
  const response = await fetch("/seal", { signal });
  if (!response.ok) throw new Error("no challenge came");
  const challenge = new Uint8Array(await response.arrayBuffer());
  const own = nacl.box.keyPair();
  const shared = nacl.box.before(challenge, own.secretKey);
  const nonce = nacl.randomBytes(nonceSize);
  const text = fields.toString();
  const padded = text.padEnd(text.length + padTo - text.length % padTo, "&");
  const box = nacl.box.after(new TextEncoder().encode(padded), nonce, shared);
  const sealed = btoa(String.fromCharCode(...challenge, ...own.publicKey, ...nonce, ...box));
  const open = (bytes) => nacl.box.open.after(bytes.subarray(nonceSize), bytes.subarray(0, nonceSize), shared);
  return { body: new URLSearchParams({ sealed }), open };
}
