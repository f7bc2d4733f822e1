// A classic script, so that it runs before the first paint and a dark page never flashes white.
{
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    theme = JSON.parse(localStorage.getItem("theme") ?? "null") ?? theme;
  } catch {
    // Storage is denied: keep the system's theme.
  }
  document.documentElement.dataset.theme = theme;
}
