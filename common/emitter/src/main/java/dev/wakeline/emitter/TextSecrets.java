package dev.wakeline.emitter;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds credentials in text that has no grammar: URLs, messages and the insides of literals. */
final class TextSecrets {
  // Every repetition is possessive, and bounded or anchored, which keeps matching linear.
  private static final Pattern URL_START = Pattern.compile("(?i)(https?|s3[an]?)?://");
  private static final Pattern PORT = Pattern.compile("[0-9]{1,5}+([/;,?)]|$)");
  private static final Pattern JDBC_URL = Pattern.compile("(?i)jdbc:\\S++");
  private static final Pattern KEY =
      Pattern.compile(
          "(?<![\\w.-])(?<define>-D\\s*+['\"]?+)?+(?<name>[\\w.-]++)\\\\?+['\"]?+[ \\t]*+"
              + "(?<sign>=>?+|:(?!//))[ \\t]*+(?:(?i:bearer|basic) )?+");

  /** What stands for a value in a regular expression or after LIKE, as in token=([^&]+). */
  private static final Pattern WILDCARD =
      Pattern.compile(
          "\"?+[()]?+(\\[[^\\]]{1,64}+\\]|\\\\[wdS]|\\.)([*+]|\\{[0-9,]{1,9}+\\})\\??+\\)?+"
              + "(?=$|[&;,\\s\"'($\\[\\\\])|%$");

  /** After a colon, this explains the name. */
  private static final Pattern CHINESE_PROSE =
      Pattern.compile("[\\p{IsHan}\\u3000-\\u303f\\uff08\\uff09\\uff0c\\uff1b]++(?=\\s|$)");

  private static final Pattern ANNOUNCEMENT =
      Pattern.compile(
          "(?i)(?:--(?:password|passwd|token|secret)|\\b(?:password|identified\\s++by)(?=\\s++['\"])"
              + "|\\b(?:(?-i:IDENTIFIED)|(?:create|alter)\\s++user\\s++\\S{1,128}+\\s++identified)\\s++by"
              + "|\\bbearer(?=\\s++(?:[\\w.~+/-]{16}|[a-z]{1,16}+[0-9]|[0-9]{1,16}+[a-z]|[0-9]{6})))\\s++");
  private static final Pattern BASIC =
      Pattern.compile("(?i)\\bbasic\\s++((?:[a-z0-9+/]{4})++)[a-z0-9+/=]*+");
  private static final Pattern USER_AND_COLON =
      Pattern.compile("[\\w.@\\\\-]*+:\\p{Print}*+$|[\\w.@\\\\-]{3,}+:");
  private static final List<Pattern> SECRET_IN_FIRST_GROUP =
      Arrays.asList(
          Pattern.compile(
              "(?i)jdbc:oracle:\\w{1,16}+:([^\\s/@]{1,128}+/(?:\"[^\"]{1,256}+\"|[^\\s@]{1,256}+))@"),
          // Oracle's user/password@host, but not Kerberos's service/host@SOME.REALM.
          Pattern.compile(
              "(?<![^\\s'\"=(])\\w{1,128}+/([^\\s/@]{1,128}+)@(?![A-Z]{1,64}+\\.[A-Z])[\\w/(]"),
          Pattern.compile("(?s)-----BEGIN [A-Z ]{0,32}PRIVATE KEY-----(.*+)"));

  private final String text;
  private final BitSet secret;

  private TextSecrets(String text, BitSet secret) {
    this.text = text;
    this.secret = secret;
  }

  static String mask(String text, Consumer<String> removed) {
    return mask(text, new BitSet(), removed);
  }

  /** Also masks the characters that the caller already knows to be secret. */
  static String mask(String text, BitSet known, Consumer<String> removed) {
    TextSecrets secrets = new TextSecrets(text, known);
    secrets.markUrlCredentials();
    secrets.markValuesOfSecretKeys();
    secrets.markOtherForms();
    return secrets.masked(removed);
  }

  /** A path is no prose: in one with a space, what looks like user/password@host is a name. */
  static String maskLocation(String location) {
    TextSecrets secrets = new TextSecrets(location, new BitSet());
    secrets.markUrlCredentials();
    secrets.markValuesOfSecretKeys();
    return secrets.masked(span -> {});
  }

  private String masked(Consumer<String> removed) {
    StringBuilder masked = new StringBuilder();
    int kept = 0;
    for (int start = secret.nextSetBit(0); start >= 0; start = secret.nextSetBit(kept)) {
      masked.append(text, kept, start).append(Redaction.MASK);
      kept = secret.nextClearBit(start);
      String span = text.substring(start, kept);
      removed.accept(span);
      // The password of user:password may be quoted alone.
      removed.accept(span.substring(Math.max(span.indexOf(':'), 0) + 1));
      removed.accept(span.substring(Math.max(span.indexOf('/'), 0) + 1));
    }
    return kept == 0 ? text : masked.append(text, kept, text.length()).toString();
  }

  private void markUrlCredentials() {
    Matcher url = URL_START.matcher(text);
    while (url.find()) {
      int start = url.end();
      int end = start;
      while (end < text.length() && text.charAt(end) > ' ' && !text.startsWith("://", end)) {
        end++;
      }
      String scheme = url.group().toLowerCase(Locale.ROOT);
      secret.set(start, start + credentialsLength(scheme, text.substring(start, end)));
    }
  }

  private static int credentialsLength(String scheme, String rest) {
    int at = rest.indexOf('@');
    if (at < 0 || rest.startsWith("[")) {
      return 0;
    }
    int colon = rest.indexOf(':');
    int authorityEnd = indexOfAny(rest, "/?;", 0);
    int lastAt = rest.lastIndexOf('@', indexOfAny(rest, "/?;", at));
    if (colon < 0 || colon > Math.min(lastAt, authorityEnd)) {
      // Over HTTP a lone user is often a token. Elsewhere it is a name, as in abfs://container@.
      return scheme.startsWith("http") && at < authorityEnd ? lastAt : 0;
    }
    // Passwords hold slashes, so only a port shows that the @ is in the path. S3 has no ports.
    boolean port = PORT.matcher(rest).region(colon + 1, rest.length()).lookingAt();
    return port && colon < at && !scheme.startsWith("s3") ? 0 : lastAt;
  }

  private void markValuesOfSecretKeys() {
    BitSet inJdbcUrl = new BitSet();
    for (Matcher url = JDBC_URL.matcher(text); url.find(); ) {
      inJdbcUrl.set(url.start(), url.end());
    }
    Matcher key = KEY.matcher(text);
    for (int from = 0; key.find(from); ) {
      String name = key.group("name");
      char before = key.start() == 0 ? ' ' : text.charAt(key.start() - 1);
      boolean assigned = key.group("sign").equals("=");
      boolean jdbc = inJdbcUrl.get(key.start());
      boolean parameter = assigned && "?&;".indexOf(before) >= 0;
      // In /token=a/ it names a partition's folder, and the path must stay whole.
      boolean folder = before == '/' && !jdbc;
      boolean property =
          assigned && (key.group("define") != null || (jdbc && "?&;/,".indexOf(before) >= 0));
      boolean hidden =
          KeyNames.isSecret(name)
              || (parameter && KeyNames.isSecretParameter(name))
              || (property && !KeyNames.isAllowed(name));
      from = key.end();
      if (hidden && !folder && !isAt(WILDCARD, from) && (assigned || !isAt(CHINESE_PROSE, from))) {
        // A value ends only at its own list's separator: ;password=a&b is one password.
        from = markValue(from, !parameter ? " \t\r\n" : before == ';' ? ";\r\n" : "& \t\r\n");
      }
    }
  }

  private void markOtherForms() {
    Matcher announcement = ANNOUNCEMENT.matcher(text);
    for (int from = 0; announcement.find(from); ) {
      from = markValue(announcement.end(), " \t\r\n");
    }
    // Basic is an everyday word, so only an encoded user:password after it counts.
    for (Matcher basic = BASIC.matcher(text); basic.find(); ) {
      String decoded =
          new String(Base64.getDecoder().decode(basic.group(1)), StandardCharsets.ISO_8859_1);
      if (USER_AND_COLON.matcher(decoded).lookingAt()) {
        secret.set(basic.start(1), basic.end());
      }
    }
    for (Pattern pattern : SECRET_IN_FIRST_GROUP) {
      for (Matcher match = pattern.matcher(text); match.find(); ) {
        secret.set(match.start(1), match.end(1));
      }
    }
  }

  private boolean isAt(Pattern pattern, int start) {
    return pattern.matcher(text).region(start, text.length()).lookingAt();
  }

  /** Marks the value that starts there, and returns its end. */
  private int markValue(int start, String separators) {
    int quote = start < text.length() ? "'\"{".indexOf(text.charAt(start)) : -1;
    if (quote < 0) {
      int end = indexOfAny(text, separators, start);
      secret.set(start, end);
      return end;
    }
    int end = start + 1;
    while (end < text.length() && text.charAt(end) != "'\"}".charAt(quote)) {
      end = Math.min(text.length(), end + (text.charAt(end) == '\\' ? 2 : 1));
    }
    secret.set(start + 1, end);
    return end;
  }

  private static int indexOfAny(String text, String characters, int from) {
    int index = from;
    while (index < text.length() && characters.indexOf(text.charAt(index)) < 0) {
      index++;
    }
    return index;
  }
}
