// Starts the app if the browser can run it. Even a very old browser must be able to read this file.

var isRecentEnough =
  window.HTMLDialogElement &&
  Array.prototype.findLast &&
  AbortSignal.prototype.throwIfAborted &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("height", "1dvh");
var script = document.createElement("script");

script.type = "module";
script.src = document.querySelector("script[src]").src.replace(/start\.js$/, "main.js");
if (isRecentEnough) document.head.appendChild(script);
else document.getElementById("too-old").removeAttribute("hidden");
