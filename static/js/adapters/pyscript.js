/**
 * PyScript searches every node that is added to the page for Python to run, and the app draws none.
 * It offers no way to stop, but shows its observer by setting it to watch each new shadow root.
 */
export function stopPyScriptWatching() {
  const { prototype } = MutationObserver;
  const { observe } = prototype;
  prototype.observe = prototype.disconnect;
  document.createElement("div").attachShadow({ mode: "open" });
  prototype.observe = observe;
}
