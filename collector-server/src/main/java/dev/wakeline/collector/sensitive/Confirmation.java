package dev.wakeline.collector.sensitive;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.ranger.MaskType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A wish to confirm a label, as it was typed.
 *
 * @param path also the labels on the way by which this one came
 * @param mask the name of a {@link MaskType}, {@link #USUAL} or {@link #NO_MASK}
 * @param exempt null if the person has not said who is
 */
public record Confirmation(
    ColumnQuery column,
    String dataClass,
    boolean path,
    String mask,
    @Nullable List<String> exempt) {
  /** The column's present mask, or else that of the class. */
  public static final String USUAL = "usual";

  public static final String NO_MASK = "none";

  /** Says that nobody is exempt, since an empty parameter counts as absent. */
  public static final String NOBODY = "-";

  private static final int MAX_EXEMPT = 200;
  private static final Splitter NAMES =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;，；、"))).omitEmptyStrings();

  public static Confirmation from(Parameters asked) {
    return new Confirmation(
        ColumnQuery.from(asked),
        asked.required("class", name -> name),
        asked.flag("path"),
        asked.optional("mask").orElse(USUAL),
        asked.optional("exempt").map(Confirmation::usersIn).orElse(null));
  }

  public Confirmation choosing(String otherMask, String exemptUsers) {
    return new Confirmation(column, dataClass, path, otherMask, usersIn(exemptUsers));
  }

  /** To Ranger, a name such as {USER} would be everybody. */
  private static boolean canBeExempt(String user) {
    UserName name = new UserName(user);
    return name.text().equals(user)
        && (name.canBeAUsers() || user.equals(Person.TOKEN_HOLDER.name()));
  }

  private static List<String> usersIn(String text) {
    List<String> users = NAMES.splitToStream(text).filter(name -> !name.equals(NOBODY)).toList();
    Fields.check(users.size() <= MAX_EXEMPT, "exempt: give " + MAX_EXEMPT + " users at most.");
    for (String user : users) {
      Fields.check(
          canBeExempt(user),
          "exempt: '%s' is no user name.".formatted(Ascii.truncate(user, 80, "…")));
    }
    return users;
  }
}
