// A browser that darkens light pages by itself makes filled and blank squares alike. Where it does,
// `page/darkened.css` gives our elements their own dark colours, and tells it to leave them alone.

const probe = document.createElement("div");
probe.style.cssText = "display:none;color-scheme:light;background:Canvas";
document.body.append(probe);
const isDarkened = getComputedStyle(probe).backgroundColor !== "rgb(255, 255, 255)";
const hasOwnColours = matchMedia("(forced-colors: active)").matches;
document.documentElement.toggleAttribute("data-nono-darkened", isDarkened && !hasOwnColours);
probe.remove();

export {};
