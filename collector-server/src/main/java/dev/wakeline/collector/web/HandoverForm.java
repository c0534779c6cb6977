package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.people.HandoverOrder;
import dev.wakeline.collector.people.Part;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** What was typed into a handover's form. It travels in the address, also when it is posted. */
record HandoverForm(Parameters typed, Person visitor) {
  static HandoverForm in(Context context) {
    Parameters typed = new Parameters(context);
    typed.required("from", name -> name);
    return new HandoverForm(typed, Person.of(context));
  }

  String text(String field) {
    return typed.optional(field).orElse("");
  }

  boolean isFilledIn() {
    return !text("to").isEmpty();
  }

  List<Part> offered() {
    return Arrays.stream(Part.values())
        .filter(part -> part == Part.TABLES || visitor.may(part.access()))
        .toList();
  }

  /** An address that ticks nothing stands for the usual parts. */
  boolean ticks(Part part) {
    return offered().stream().anyMatch(any -> typed.flag(any.lowerCase()))
        ? typed.flag(part.lowerCase())
        : part.movesByDefault();
  }

  /** Within a domain there are only tables, whatever else is ticked. */
  HandoverOrder order() {
    HandoverOrder usual = HandoverOrder.from(typed, visitor);
    return usual.domain() == null
        ? usual.only(Set.copyOf(offered().stream().filter(this::ticks).toList()))
        : usual;
  }

  Href action() {
    Href action = Href.keeping(HandoverPage.PATH, typed, "from", "to", "domain", "address");
    for (Part part : offered()) {
      action = action.with(part.lowerCase(), ticks(part) ? true : null);
    }
    return action;
  }
}
