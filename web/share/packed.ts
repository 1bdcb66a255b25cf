// Blog engines rewrite code: Markdown ends an HTML block at some closing tags, template languages
// claim `{{`, `{%` and `{#`, and WordPress escapes `&`. So a pasted script travels in base64, and the
// few lines that unpack it have no `<`, `>`, `&`, square bracket or doubled brace.
import { gzipped } from "../gzip.ts";

/**
 * A classic script that runs `module`, a file of standalone/. It waits for the page to be parsed, so
 * that the hosted script, which may be newer, gets to define the element if the page has both.
 */
export async function packedScript(module: string): Promise<string> {
  // The licences at its head stay readable.
  const [notices = ""] = module.match(/^\/\*!.*?\*\//s) ?? [];
  return `${notices.replace(/[<>{}[\]\s]+/g, " ").replaceAll("&", "and")}
(function(){ var nonce=document.currentScript.nonce;
function run(text){ document.head.appendChild(Object.assign(document.createElement("script"),{ type:"module",nonce,text })).remove() }
function unpack(){ var bytes=Uint8Array.from(atob("${await gzipped(module.slice(notices.length))}"),function(letter){ return letter.charCodeAt(0) });
new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text().then(run) }
document.readyState=="loading"?document.addEventListener("DOMContentLoaded",unpack):unpack() })()`.trim();
}
