import { Idiomorph } from "idiomorph";
import { recall } from "../loader/recall.js";
import { steadily } from "./aim.js";
import { tendDevices } from "./devices.js";
import { keepSource, tendPictures } from "./pictures.js";

const FIELD = "input, textarea, select";
const SELF_SAVING = "[data-change]";
const TYPED_IN = `${SELF_SAVING}, [data-type], [data-live]`;

let morphing = false;
let unsaved;

// A field that a morph moves or removes may fire "change" with the last screen's handler number, or never.
const listen = (type, listener) => addEventListener(type, listener, true);
listen("input", ({ target }) => {
  unsaved = target.matches(SELF_SAVING) ? target : undefined;
});
listen("change", (event) => {
  if (morphing) event.stopPropagation();
  else unsaved = undefined;
});
listen("focusout", ({ target }) => {
  if (!morphing && target === unsaved) target.dispatchEvent(new Event("change", { bubbles: true }));
});

// Most of a screen stays as it was. What is typed in a field isn't in its HTML, so fields are always morphed.
function differs(old, next) {
  keepSource(old, next);
  return !old.isEqualNode(next) || Boolean(old.matches?.(FIELD) || old.querySelector?.(FIELD));
}

// Python keeps a drawing for the next launch once it is painted, or as soon as it won't be.
const sayPainted = () => dispatchEvent(new Event("painted"));
document.addEventListener("visibilitychange", sayPainted);
addEventListener("pagehide", sayPainted);

export function show(html, title, own) {
  steadily(() => draw(html, title, own), own);
  if (document.hidden) setTimeout(sayPainted);
  else requestAnimationFrame(() => setTimeout(sayPainted));
}

function draw(html, title, own) {
  const page = document.querySelector("main")?.id;
  const focused = document.activeElement;
  // Asking for a position makes the browser lay out the page, so only when it is needed.
  const typing = !own && focused?.matches(TYPED_IN);
  const top = typing && focused.getBoundingClientRect().top;
  morphing = true;
  Idiomorph.morph(document.getElementById("app"), html, {
    morphStyle: "innerHTML",
    // Python hears of such a field's text only when it is left, so it must not be overwritten.
    ignoreActiveValue: focused?.matches(own ? SELF_SAVING : TYPED_IN),
    // Only the person opens and closes a fold.
    callbacks: { beforeNodeMorphed: differs, beforeAttributeUpdated: (name) => name !== "open" },
  });
  morphing = false;
  // Safari has no scroll anchoring, so a prompt that arrives above would push the field away.
  if (typing) {
    focused.closest(".body")?.scrollBy(0, focused.getBoundingClientRect().top - top);
  }
  document.documentElement.toggleAttribute("data-awake", Boolean(recall("awake")));
  tendDevices();
  tendPictures();
  document.title = title === "Four Dice" ? title : `${title} · Four Dice`;
  if (page && page !== document.querySelector("main").id) {
    document.getElementById("title").focus({ preventScroll: true });
  } else if (own && document.querySelector("#asked:not(:focus-within)")) {
    document.getElementById("asked").focus();
  } else if (focused !== document.activeElement && document.activeElement === document.body) {
    (document.getElementById(focused.id) ?? document.querySelector("main .body"))?.focus({
      preventScroll: true,
    });
  }
}

// As in wide.css.
const wide = matchMedia("(min-width: 48rem) and (min-height: 30rem)");
wide.addEventListener("change", () => dispatchEvent(new Event("widthchange")));
export const isWide = () => wide.matches;

const dateFormats = {};

/** In the page's language, and as the person's own region writes it if the browser names one. */
export function date(moment) {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((each) => each.startsWith(lang)) ?? lang;
  dateFormats[locale] ??= new Intl.DateTimeFormat(locale, { dateStyle: "long" });
  return dateFormats[locale].format(moment);
}

export function scrollToTop() {
  for (const each of document.querySelectorAll("main, main .body")) each.scrollTop = 0;
}

// Leaving a field saves it. On iOS a tap on a button doesn't leave it, and nowhere does hiding the page.
export function leaveField() {
  if (document.activeElement?.matches(SELF_SAVING)) document.activeElement.blur();
}
document.addEventListener("visibilitychange", leaveField);
addEventListener("pagehide", leaveField);

export function announce(text) {
  // A new node, so that the same words twice are read twice. After the drawing, so as to lay out only once.
  queueMicrotask(() => document.getElementById("announcer").replaceChildren(text));
}

export function navigate(fragment, replace) {
  if (fragment !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", fragment || "#/");
}
