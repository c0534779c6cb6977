package dev.wakeline.agent.datax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SharedCountersTest {
  private final Jvm jvm = new Jvm();
  private final SharedCounters counters = new SharedCounters();

  @Test
  void aJobIsNotGivenTheTaskGroupsThatALargerOneLeft() throws Exception {
    assertThat(counters.end(begin(10, 20, 30))).isEqualTo(Map.of("read", 60L));
    assertThat(counters.end(begin(3))).isEqualTo(Map.of("read", 3L));
    assertThat(counters.end(begin())).isEmpty();
    assertThat(counters.end(begin(3, 20))).isEqualTo(Map.of("read", 23L));
  }

  @Test
  void jobsThatOverlapHaveNoCounts() throws Exception {
    Container first = begin(1);
    Container second = begin(2);

    assertThat(counters.end(first)).isEmpty();
    assertThat(counters.end(second)).isEmpty();
    assertThat(counters.end(begin(3))).isEqualTo(Map.of("read", 3L));
  }

  private Container begin(long... readByGroup) {
    Container job = new Container(jvm);
    counters.begin(job);
    for (int group = 0; group < readByGroup.length; group++) {
      jvm.groups.put(group, new Group(Map.of("read", readByGroup[group])));
    }
    return job;
  }

  /** DataX's container and its communicator in one. */
  public static final class Jvm {
    private final Map<Integer, Group> groups = new HashMap<>();

    public Jvm getContainerCommunicator() {
      return this;
    }

    public Map<Integer, Group> getCommunicationMap() {
      return groups;
    }
  }

  public record Group(Map<String, Long> getCounter) {}
}
