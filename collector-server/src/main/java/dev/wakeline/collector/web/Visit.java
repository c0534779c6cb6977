package dev.wakeline.collector.web;

import dev.wakeline.collector.disclosure.Viewing;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.language.Language;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Optional;

/**
 * The request that this thread is answering. Every template needs its language and its person, so
 * they are not handed from one to the next.
 */
final class Visit {
  private static final ThreadLocal<Context> CURRENT = new ThreadLocal<>();

  private Visit() {}

  static void register(RoutesConfig routes) {
    routes.before(CURRENT::set);
    routes.after(context -> CURRENT.remove());
  }

  /** Empty where the command line borrows the pages' words. */
  static Optional<Context> request() {
    return Optional.ofNullable(CURRENT.get());
  }

  static Language language() {
    return request().map(Preferences::language).orElse(Language.ENGLISH);
  }

  static Optional<Person> person() {
    return request().flatMap(Person::find);
  }

  static boolean hidesValues() {
    return Viewing.current().filter(Viewing::hidAny).isPresent();
  }

  static boolean mayEdit() {
    return may(Access.EDIT);
  }

  static boolean mayAdminister() {
    return may(Access.ADMINISTER);
  }

  static boolean may(Access access) {
    return person().filter(person -> person.may(access)).isPresent();
  }
}
