package dev.wakeline.agent.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30)
class LookoutTest {
  @ParameterizedTest
  @CsvSource({
    "RUNNING SUCCEEDED,                     true",
    "away away RUNNING away away SUCCEEDED, true",
    "RUNNING away away away,                false"
  })
  void itLetsGoOfAJobAtItsEndOrAfterThreeFailedLooksInARow(String answers, boolean ended)
      throws Exception {
    Job job = new Job(answers);
    Lookout lookout = new Lookout(new HadoopJob(job), 0);

    lookout.await();

    assertThat(lookout.end() != null).isEqualTo(ended);
    assertThat(job.answers).isEmpty();
  }

  /** Hadoop's job and its status in one. */
  public static final class Job {
    private final Deque<String> answers;
    private String state = "";

    Job(String answers) {
      this.answers = new ArrayDeque<>(List.of(answers.split(" ")));
    }

    public Object getConfiguration() {
      return this;
    }

    public Job getStatus() throws IOException {
      state = answers.remove();
      if (state.equals("away")) {
        throw new IOException("The client is stopped");
      }
      return this;
    }

    public boolean isJobComplete() {
      return !state.equals("RUNNING");
    }

    public String getState() {
      return state;
    }

    public long getFinishTime() {
      return 1;
    }

    public String getFailureInfo() {
      return "NA";
    }
  }
}
