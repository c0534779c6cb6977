package dev.wakeline.collector.domains;

import com.google.common.base.Ascii;
import dev.wakeline.collector.auth.User;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;

/** The names of admins and developers, which go into Ranger's policies. */
public final class MemberNames {
  private final Users users;

  MemberNames(Sql sql) {
    this.users = new Users(sql);
  }

  /**
   * As the account spells it, since Ranger minds case. A member needs no account, but a name that
   * one could have: to Ranger, {USER} is everybody.
   */
  String spell(String typed) {
    check(typed);
    UserName name = new UserName(typed);
    return users.find(name).map(User::name).orElse(name.text());
  }

  public static void check(String typed) {
    if (!new UserName(typed).canBeAUsers()) {
      throw Problem.badRequest(
          ("'%s' cannot be a member. A user name has up to 64 letters, digits or Chinese"
                  + " characters, may have . _ @ - after the first, and is not admin.")
              .formatted(Ascii.truncate(typed, 80, "…")));
    }
  }
}
