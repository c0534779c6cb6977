package dev.wakeline.detection;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.validator.routines.EmailValidator;

/** E-mail addresses under a real top-level domain. */
final class Emails {
  /** After a slash it is a Kerberos principal or a path, and before ":path" a log-in to a host. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?<![\\w.%+*/-])\\w[\\w.%+-]{0,63}+(?:'\\w[\\w.]{0,30}+)?@"
              + "[A-Za-z0-9-]{1,63}+(?:\\.[A-Za-z0-9-]{1,63}+){1,8}+(?!:[\\w/~])");

  private static final Pattern AFTER_URL_USER = Pattern.compile("://[^\\s/:@]*:\\z");
  private static final Pattern MASKED = Pattern.compile("[xXn.]+@.*|.*@[xXn.]+");

  /** A Kerberos realm is in capitals, and these accounts log in to hosts. */
  private static final Pattern LOG_IN =
      Pattern.compile(
          "[^A-Z]*[a-z][^A-Z]*@[^a-z]+|(?:root|hadoop|hdfs|yarn|mapred|hive|spark|hbase|git)@.*");

  private static final int LOOK_BACK = 80;

  private Emails() {}

  static boolean mayBeLogIn(String address) {
    return LOG_IN.matcher(address).matches();
  }

  static List<Span> find(String text) {
    List<Span> spans = new ArrayList<>();
    Matcher address = ADDRESS.matcher(text.indexOf('@') < 0 ? "" : text);
    while (address.find()) {
      int start = address.start();
      if (EmailValidator.getInstance().isValid(address.group())
          && !MASKED.matcher(address.group()).matches()
          && !AFTER_URL_USER.matcher(text).region(Math.max(0, start - LOOK_BACK), start).find()) {
        spans.add(new Span(start, address.end(), DataClass.EMAIL));
      }
    }
    return spans;
  }
}
