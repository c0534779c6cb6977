package dev.wakeline.agent.datax;

import static dev.wakeline.agent.Reflection.call;

import java.util.HashMap;
import java.util.Map;

/** DataX's JobContainer, by reflection, since no build of DataX is published to compile against. */
final class Container {
  private final Object container;

  Container(Object container) {
    this.container = container;
  }

  /** As DataX has read it, with variables filled in. It is rewritten as the job goes on. */
  String configuration() throws ReflectiveOperationException {
    return (String) call(call(container, "getConfiguration"), "toJSON");
  }

  Map<String, Long> counters() throws ReflectiveOperationException {
    Object communicator = call(container, "getContainerCommunicator");
    Map<String, Long> counters = new HashMap<>();
    // A dry run has none.
    if (communicator != null) {
      ((Map<?, ?>) call(call(communicator, "collect"), "getCounter"))
          .forEach((name, value) -> counters.put((String) name, ((Number) value).longValue()));
    }
    return counters;
  }
}
