package dev.wakeline.agent.datax;

import static dev.wakeline.agent.Reflection.call;

import java.util.ArrayList;
import java.util.List;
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

  /** The counting objects of all task groups in the JVM. A dry run has none. */
  List<Object> taskGroups() throws ReflectiveOperationException {
    Object communicator = call(container, "getContainerCommunicator");
    return communicator == null
        ? new ArrayList<>()
        : new ArrayList<>(((Map<?, ?>) call(communicator, "getCommunicationMap")).values());
  }
}
