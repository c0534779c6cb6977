package dev.wakeline.collector.alerts;

import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.store.Database;
import io.javalin.http.Context;
import java.time.Clock;

/** What a person can do about an alert. */
public enum Answer {
  ACKNOWLEDGE,
  MUTE,
  UNMUTE;

  public AlertView give(Context context, Parameters fields, Database database, Clock clock) {
    AlertView alert =
        database.write(
            sql -> {
              AlertFeed feed = new AlertFeed(sql, clock).seenBy(Person.of(context));
              return switch (this) {
                case ACKNOWLEDGE -> feed.acknowledge(fields);
                case MUTE -> feed.mute(fields);
                case UNMUTE -> feed.unmute(fields);
              };
            });
    new Edit(alert.urn().toString(), inWords(alert)).attachTo(context);
    return alert;
  }

  private String inWords(AlertView alert) {
    return switch (this) {
      case ACKNOWLEDGE -> "acknowledged alert " + alert.id();
      case MUTE -> "muted its alerts until " + alert.mutedUntil();
      case UNMUTE -> "unmuted its alerts";
    };
  }
}
