package dev.wakeline.testbed.mapreduce;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * A client that knows nothing of Wakeline. Each job reads the folder "in", and writes one of its
 * own name.
 */
public final class ClientJobs {
  private ClientJobs() {}

  /** Takes the names of the jobs to run in turn. Exits with 3 if one was seen to fail. */
  public static void main(String[] names) throws Exception {
    boolean allWell = true;
    for (String name : names) {
      boolean well;
      try {
        well = run(name);
      } catch (IOException refused) {
        well = false;
      }
      System.out.println(name + (well ? " is fine" : " failed"));
      allWell &= well;
    }
    if (!allWell) {
      System.exit(3);
    }
  }

  private static boolean run(String name) throws Exception {
    if (name.equals("old")) {
      JobConf conf = new JobConf(settings());
      conf.setJobName(name);
      TextInputFormat.addInputPath(conf, new Path("in"));
      TextOutputFormat.setOutputPath(conf, new Path(name));
      return JobClient.runJob(conf).isSuccessful();
    }
    Job job = Job.getInstance(settings(), name);
    job.setMapperClass(Lines.class);
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(job, new Path("in"));
    FileOutputFormat.setOutputPath(job, new Path(name.equals("refused") ? "in" : name));
    if (name.equals("hive")) {
      job.getConfiguration().set("hive.query.id", "hive_20260309_1");
    }
    if (name.equals("outer")) {
      job.setInputFormatClass(Sampled.class);
    }
    if (name.equals("unawaited")) {
      job.submit();
      return true;
    }
    return job.waitForCompletion(false);
  }

  private static Configuration settings() {
    Configuration conf = new Configuration();
    conf.set("mapreduce.client.completion.pollinterval", "10");
    conf.set("mapreduce.client.progressmonitor.pollinterval", "10");
    conf.set("mapreduce.task.io.sort.mb", "4");
    conf.set("hadoop.tmp.dir", System.getProperty("java.io.tmpdir"));
    conf.set("mapreduce.jobtracker.staging.root.dir", System.getProperty("java.io.tmpdir"));
    conf.set("mapreduce.jdbc.password", "canary-of-the-job");
    return conf;
  }

  /** Runs the job "inner" while another is being submitted. */
  public static final class Sampled extends org.apache.hadoop.mapreduce.lib.input.TextInputFormat {
    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
      try {
        run("inner");
      } catch (Exception e) {
        throw new IOException(e);
      }
      return super.getSplits(job);
    }
  }

  /** Drops comments, unless the job's name tells it to fail or to hang. */
  public static final class Lines extends Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context task)
        throws IOException, InterruptedException {
      if (task.getJobName().equals("failing")) {
        throw new IOException("Bad line");
      } else if (task.getJobName().equals("hanging")) {
        new CountDownLatch(1).await();
      } else if (!line.toString().startsWith("#")) {
        task.write(offset, line);
      }
    }
  }
}
