// The big button is last in the tab order and Undo is first, with a whole page between them.
addEventListener("click", ({ target }) => {
  if (target.id !== "skip") return;
  (document.getElementById("primary") ?? document.querySelector(".dock :is(button, a)"))?.focus();
});

addEventListener("keydown", (event) => {
  const undoes = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (undoes && !event.target.matches("input, textarea")) {
    event.preventDefault();
    document.getElementById(event.shiftKey ? "redo" : "undo")?.click();
  }
});
