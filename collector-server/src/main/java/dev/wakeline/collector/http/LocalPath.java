package dev.wakeline.collector.http;

import java.util.regex.Pattern;

/** Where a form may send the browser afterwards: to a page of this site. */
public final class LocalPath {
  /** Browsers read // and /\ as the start of another host. */
  private static final Pattern PATH = Pattern.compile("/(?![/\\\\])\\p{Graph}*");

  private LocalPath() {}

  public static String orHome(String wanted) {
    return PATH.matcher(wanted).matches() ? wanted : "/";
  }
}
