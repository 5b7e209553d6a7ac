// Runs before anything is painted, and so is no module. It applies the visitor's theme and language,
// and covers a written page that is not what they are to see. `data-covered` says why:
//
//   returning   They have stored something, so only the app knows their screen.
//   link        The address asks for another screen.
//   language    Their browser asks for the other front page.
//
// early-input.js uncovers the last two, where a written page will do.

{
  const root = document.documentElement;

  /** Every release has kept the preferences in this form: see src/app/state/storage. */
  const readStored = () => {
    try {
      const isReturning = Object.keys(localStorage).some((key) => key.startsWith("reckon."));
      return { isReturning, ...JSON.parse(localStorage.getItem("reckon.preferences") ?? "{}").data };
    } catch {
      return {};
    }
  };
  const { isReturning, theme, language } = readStored();
  if (theme) root.dataset.theme = theme;

  if (root.dataset.page !== "list") {
    const written = root.lang;
    const browsers = navigator.languages.find((tag) => /^(en|zh)(-|$)/.test(tag));
    const wanted = language ?? (root.dataset.page === "front" && written === "en" ? browsers : undefined) ?? written;
    root.lang = wanted.startsWith("zh") ? "zh-Hans" : "en";

    const isLink = !/^(#\/?(cards)?)?$/.test(location.hash) || /[?&](q|page|cards|calculator|practice|print)=/i.test(location.search);
    const cause = (isReturning && "returning") || (isLink && "link") || (root.lang !== written && "language");
    if (cause) root.dataset.covered ??= cause;
  }
}
