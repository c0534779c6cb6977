package dev.wakeline.inventory.files.footers;

/**
 * A file that was read, and is not what its first bytes say. The message follows the file's name.
 */
public final class BadFooter extends Exception {
  private static final long serialVersionUID = 1L;

  BadFooter(String what) {
    super(what);
  }

  static BadFooter missing() {
    return new BadFooter("has no footer, so it is cut short or still being written");
  }

  /** The parser's own message may quote the file. */
  static BadFooter damaged() {
    return new BadFooter("has a damaged footer");
  }

  static BadFooter tooLarge() {
    return new BadFooter("has a footer of over " + (Footer.MAX_BYTES >> 20) + " MiB");
  }
}
