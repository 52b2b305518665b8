// The big button is last in the tab order and Undo is first, with a whole page between them.
addEventListener("click", ({ target }) => {
  const skipsTo = target.dataset?.skip;
  if (!skipsTo) return;
  // With no big button, the dock's first control; with no dock, the tabs.
  (
    document.querySelector(skipsTo) ?? document.querySelector(".dock :is(button:enabled, a), #tabs a")
  ).focus();
});

addEventListener("keydown", (event) => {
  const undoes = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (undoes && !event.target.matches("input, textarea")) {
    event.preventDefault();
    document.getElementById(event.shiftKey ? "redo" : "undo")?.click();
  }
});
