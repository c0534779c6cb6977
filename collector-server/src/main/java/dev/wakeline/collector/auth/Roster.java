package dev.wakeline.collector.auth;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.ldap.Directory;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the accounts of the directory's people in step with the directory. */
final class Roster {
  private static final Duration ASKED_EVERY = Duration.ofMinutes(5);
  private static final Duration TRUSTED_IN_AN_OUTAGE = Duration.ofHours(1);

  /** So that not every request waits for a directory that is down. */
  private static final Duration PAUSE_AFTER_A_FAILURE = Duration.ofSeconds(30);

  private final @Nullable Directory directory;
  private final Database database;
  private final Auditor auditor;
  private final Clock clock;
  private volatile Instant pausedUntil = Instant.MIN;

  Roster(@Nullable Directory directory, Database database, Auditor auditor, Clock clock) {
    this.directory = directory;
    this.database = database;
    this.auditor = auditor;
    this.clock = clock;
  }

  boolean hasDirectory() {
    return directory != null;
  }

  /** The user as the directory has it now. Empty if there is no directory to vouch for it. */
  Optional<User> confirm(User user) {
    if (user.isLocal()) {
      return Optional.of(user);
    } else if (directory == null) {
      return Optional.empty();
    }
    Duration age = Duration.between(requireNonNull(user.confirmedAt()), clock.instant()).abs();
    if (age.compareTo(ASKED_EVERY) < 0) {
      return Optional.of(user);
    }
    if (!clock.instant().isBefore(pausedUntil)) {
      try {
        Optional<Directory.Member> member = directory.find(user.name());
        return Optional.of(database.write(sql -> update(sql, user, member)));
      } catch (Directory.Outage logged) {
        pausedUntil = clock.instant().plus(PAUSE_AFTER_A_FAILURE);
      }
    }
    if (age.compareTo(TRUSTED_IN_AN_OUTAGE) >= 0) {
      throw outage();
    }
    return Optional.of(user);
  }

  /** The account of the directory's person with this password. It is made at the first sign-in. */
  Optional<User> authenticate(UserName name, String password) {
    if (directory == null || !name.canBeAUsers()) {
      return Optional.empty();
    }
    try {
      return directory
          .authenticate(name.text(), password)
          .flatMap(member -> database.write(sql -> enrol(sql, member)));
    } catch (Directory.Outage logged) {
      throw outage();
    }
  }

  /** Fails as it would for one of the directory's people, without sending it a local password. */
  void requireReachable(UserName name) {
    try {
      if (directory != null) {
        directory.find(name.text());
      }
    } catch (Directory.Outage logged) {
      throw outage();
    }
  }

  private Optional<User> enrol(Sql sql, Directory.Member member) {
    Users users = new Users(sql);
    UserName name = new UserName(member.name());
    Optional<User> known = users.find(name);
    if (!name.canBeAUsers() || known.filter(User::isLocal).isPresent()) {
      return Optional.empty();
    }
    Role role = member.role();
    if (known.isEmpty() && role == null) {
      throw noRole();
    }
    User user = known.orElseGet(() -> users.add(name, requireNonNull(role), clock.instant()));
    if (known.isEmpty()) {
      auditor.noteByDirectory(sql, user, "added the user as " + requireNonNull(role).lowerCase());
    } else if (!users.hasDirectoryEntry(user, member.id())) {
      users.shutOut(user);
      auditor.noteByDirectory(sql, user, "gave the name to another entry");
    }
    return Optional.of(
        giveRole(sql, users.noteConfirmed(user, member.id(), clock.instant()), role));
  }

  private User update(Sql sql, User user, Optional<Directory.Member> found) {
    Users users = new Users(sql);
    return found
        .filter(member -> users.hasDirectoryEntry(user, member.id()))
        .map(
            member ->
                giveRole(
                    sql, users.noteConfirmed(user, member.id(), clock.instant()), member.role()))
        .orElseGet(() -> giveRole(sql, users.withId(user.id()), null));
  }

  private User giveRole(Sql sql, User user, @Nullable Role role) {
    if (user.role() == role) {
      return user;
    }
    Users users = new Users(sql);
    if (role == null) {
      users.shutOut(user);
    }
    auditor.noteByDirectory(
        sql, user, role == null ? "took away all access" : "set the role to " + role.lowerCase());
    return users.setRole(user, role);
  }

  static Problem noRole() {
    return Problem.forbidden(
        "Your password is right, but you are in no group that may use Wakeline. Ask an admin.");
  }

  private static Problem outage() {
    return new Problem(
        HttpStatus.SERVICE_UNAVAILABLE,
        "The LDAP directory cannot be used just now, so only local accounts work. The collector's"
            + " log says why.");
  }
}
