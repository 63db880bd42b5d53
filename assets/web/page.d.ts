// What the script in index.html gives the modules.

interface Window {
  words: {
    /** The tag of the nearest language to the browser's. */
    ofBrowser(): string;
    /** A message of page.ftl, in the page's language. */
    say(id: string): string;
    /** Puts the page into another language. */
    speak(tag: string): void;
  };
}
