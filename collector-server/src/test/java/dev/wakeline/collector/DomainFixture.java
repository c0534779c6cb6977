package dev.wakeline.collector;

import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainEditor;
import dev.wakeline.collector.domains.DomainPatch;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Person;
import java.util.List;

/** Makes or changes a domain in a line: {@code domain(collector, "pay").rules("dw.pay_*")}. */
public final class DomainFixture {
  private final TestCollector collector;
  private final String name;

  private DomainFixture(TestCollector collector, String name) {
    this.collector = collector;
    this.name = name;
  }

  /** Makes it if there is none. Each further call is saved at once, at the collector's time. */
  public static DomainFixture domain(TestCollector collector, String name) {
    DomainFixture fixture = new DomainFixture(collector, name);
    if (collector.collector().database().read(sql -> new Domains(sql).named(name)).isEmpty()) {
      fixture
          .editor()
          .create(new DomainPatch(name, "", null, null, null, null), Person.TOKEN_HOLDER);
    }
    return fixture;
  }

  public DomainFixture rules(String... patterns) {
    editor().setRules(all -> all.get(name), String.join("\n", patterns), null, Person.TOKEN_HOLDER);
    return this;
  }

  public DomainFixture admins(String... users) {
    return change(new DomainPatch(null, null, List.of(users), null, null, null));
  }

  public DomainFixture developers(String... users) {
    return change(new DomainPatch(null, null, null, List.of(users), null, null));
  }

  public DomainFixture contacts(String... contacts) {
    return change(new DomainPatch(null, null, null, null, List.of(contacts), null));
  }

  public void renameTo(String other) {
    change(new DomainPatch(other, null, null, null, null, null));
  }

  public void remove() {
    editor().remove(all -> all.get(name), null, Person.TOKEN_HOLDER);
  }

  public Domain get() {
    return collector.collector().database().read(sql -> new Domains(sql).get(name));
  }

  private DomainFixture change(DomainPatch patch) {
    editor().change(all -> all.get(name), patch, Person.TOKEN_HOLDER);
    return this;
  }

  private DomainEditor editor() {
    return collector.collector().domains();
  }
}
