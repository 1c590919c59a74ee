// The home page's switches, as the address names them: ?need=users,fast. The page holds a sentence for every
// set of needs, and each row lists those that it is known to meet, so nothing is judged here.
"use strict";

(() => {
  // Links that filter or sort the grid of every score name this page, which once held it.
  if (/[?&](find|origin|sort-matrix)=/.test(location.search)) return location.replace(`scores.html${location.search}`);

  const switches = [...document.querySelectorAll(".needs input")];
  if (!switches.length) return;
  const chosen = () => switches.filter((each) => each.checked).map((each) => each.value);

  function draw() {
    const asked = new URLSearchParams(location.search).getAll("need").join().split(",");
    for (const each of switches) each.checked = asked.includes(each.value);
    const needs = chosen();
    for (const sentence of document.querySelectorAll("#best p")) {
      sentence.hidden = sentence.dataset.needs !== needs.join();
    }
    for (const row of document.querySelectorAll("[data-meets]")) {
      row.hidden = !needs.every((need) => row.dataset.meets.split(" ").includes(need));
    }
    for (const body of document.getElementById("products").tBodies) {
      body.hidden = !body.querySelector("tr:not(.group, [hidden])");
    }
  }

  for (const each of switches) {
    each.addEventListener("change", () => {
      const url = new URL(location.href);
      if (chosen().length) url.searchParams.set("need", chosen().join());
      else url.searchParams.delete("need");
      url.search = url.search.replaceAll("%2C", ",");
      history.replaceState(null, "", url);
      draw();
    });
  }
  switches[0].closest(".needs").hidden = false;
  addEventListener("popstate", draw);
  addEventListener("pageshow", draw);
  draw();
})();
