package dev.wakeline.scheduler.oozie;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.scheduler.sending.Unreadable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Says why an action failed, without the secrets of its settings or of its workflow's. */
final class Failures {
  private Failures() {}

  static @Nullable String of(JsonNode action, JsonNode workflow) {
    Optional<String> code = Fields.name(action, "errorCode");
    Optional<String> message = Fields.text(action, "errorMessage");
    if (message.isEmpty()) {
      return code.orElse(null);
    }
    JobSettings secrets = new JobSettings(key -> false);
    try {
      for (JsonNode holder : List.of(workflow, action)) {
        Optional<String> conf = Fields.text(holder, "conf");
        if (conf.isPresent()) {
          addSecrets(Xml.parse(conf.get()), secrets);
        }
      }
    } catch (Unreadable secretsUnknown) {
      return code.orElse(null);
    }
    return secrets.prose(
        code.filter(known -> !message.get().startsWith(known)).map(known -> known + ": ").orElse("")
            + message.get());
  }

  /**
   * A secret may be a property, an element such as Hive's password, or the argument after another.
   */
  private static void addSecrets(Element parent, JobSettings secrets) {
    String previous = "";
    for (Element child : Xml.children(parent)) {
      if (Xml.children(child).isEmpty()) {
        String text = child.getTextContent().strip();
        boolean followsItsName = child.getLocalName().equals("value") || previous.startsWith("-");
        secrets.addSecret(followsItsName ? previous : child.getLocalName(), text);
        if (previous.startsWith("-")) {
          secrets.addSecret("arguments", previous + " " + text);
        }
        previous = text;
      } else {
        addSecrets(child, secrets);
      }
    }
  }
}
