package dev.wakeline.collector.web;

import static dev.wakeline.collector.Nightly.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Scheduler;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.FlowNode;
import java.time.Instant;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What a scheduler may leave out or get wrong. */
class OddExecutionsTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Scheduler azkaban = new Scheduler();

  @Test
  void anEndThatIsMissingOrBeforeTheStartGivesNoLength() {
    azkaban
        .flow("shop/daily", "backwards", "cut", "left", "last")
        .starts(at(1, 60))
        .begins("backwards", at(1, 65))
        .finishes("backwards", at(1, 61), ExecutionState.SUCCEEDED)
        .begins("cut", at(1, 60))
        .finishes("cut", at(1, 70), it -> it.setState(ExecutionState.KILLED).setEndedAt(null))
        .begins("left", at(1, 60))
        .begins("last", at(1, 60))
        .finishes("last", at(1, 80), ExecutionState.SUCCEEDED)
        .ends(at(1, 90), ExecutionState.KILLED);
    collector.send(azkaban.story());

    Document page = browser.open("/execution?id=41");
    assertThat(page.select("#timeline tbody td:eq(3)").eachText()).containsExactly("20 min 0 s");
    assertThat(page.select("#timeline .critical .name").text()).isEqualTo("last");
    assertThat(collector.get("job", "name", "shop/daily/backwards").get("usualMillis").isNull())
        .isTrue();
  }

  @Test
  void anImpossibleTimeDoesNotBreakAJobsPage() {
    azkaban
        .flow("shop/daily", "load")
        .scheduled(at(1, 0), Instant.ofEpochMilli(Long.MAX_VALUE))
        .starts(at(1, 60), it -> it.setNominalAt(Long.MIN_VALUE))
        .begins("load", at(1, 61))
        .finishes("load", at(1, 62), it -> it.setEndedAt(Long.MAX_VALUE));
    collector.send(azkaban.story());

    assertThat(browser.open("/job?name=shop/daily/load").select("#attempts").text())
        .contains("running");
    assertThat(browser.open("/execution?id=41").select("#timeline").text()).contains("running");
  }

  @Test
  void aReadingWithNoNodesRemovesNoJob() {
    azkaban.flow("shop/daily", "load").uploaded(at(1, 60));
    azkaban.flow("shop/unread").starts(at(1, 60));
    collector.send(azkaban.story());

    assertThat(collector.get("job", "name", "shop/daily/load").at("/place/removedAt").isNull())
        .isTrue();
    assertThat(browser.open("/flow?name=shop/unread").text()).doesNotContain("ersion 0");
    assertThat(browser.open("/execution?id=41").select("#timeline tbody tr")).isEmpty();
  }

  @Test
  void namesWithSeparatorsAndMarkupStayTextAndLeadToTheirPages() {
    String name = "a/b:<i>&c #d";
    azkaban
        .flow("shop/" + name)
        .read(at(1, 1), it -> it.setNodes(List.of(new FlowNode(name, null, name, null, List.of()))))
        .starts(at(1, 60), it -> it.setId(name))
        .begins(name, at(1, 61));
    collector.send(azkaban.story());

    Document job = browser.follow(browser.open("/workflows"), "#tree li a[href^=/job]");
    Document execution = browser.follow(job, "#attempts a[href^=/execution]");
    Document flow = browser.follow(execution, ".subtitle a");
    assertThat(List.of(job, execution, flow))
        .allSatisfy(page -> assertThat(page.select("h1").text()).contains(name));
  }

  @Test
  void aProjectThatTwoSchedulersHaveNeedsItsScheduler() {
    Scheduler other = new Scheduler("other", "default");
    other.flow("shop/daily", "load");
    azkaban.flow("shop/daily", "load");
    collector.send(azkaban.story());
    collector.send(other.story());

    assertThat(
            browser
                .expect(409, collector.request("/workflows?project=shop", TestCollector.ADMIN))
                .text())
        .contains("azkaban:shop, or other:shop");
  }
}
