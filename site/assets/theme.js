// Light or dark. It runs before the page is drawn, so that a saved choice does not flash.
"use strict";

try {
  document.documentElement.dataset.theme = localStorage.getItem("memboard-theme") ?? "";
} catch {
  // Without storage the system's setting holds.
}

addEventListener("DOMContentLoaded", () => {
  const button = document.getElementById("theme");
  const page = document.documentElement.dataset;
  button.hidden = false;
  button.addEventListener("click", () => {
    const dark = page.theme ? page.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    page.theme = dark ? "light" : "dark";
    try {
      localStorage.setItem("memboard-theme", page.theme);
    } catch {
      // The choice then lasts for this page.
    }
  });
});
