package dev.wakeline.collector.literals;

import com.google.common.base.Splitter;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words of which engines make their failures. Any other may be a row's value. */
final class ErrorWords {
  /** A class, or the id of a piece of work. */
  private static final Pattern OF_CODE =
      Pattern.compile(
          "(?:org|com|io|net|sun|java|javax|scala|py4j|azkaban)\\.[\\w.]++"
              + "|\\w*(?:Exception|Error|Task|Operator)"
              + "|(?:application|appattempt|attempt|container|job|task|vertex)_\\d\\w*+");

  private static final Set<String> COMMON =
      Set.copyOf(
          Splitter.onPattern("\\s+")
              .splitToList(
                  """
                  a abort aborted access acquire acquiring after alias all allowed already ambiguous
                  an and any application are argument arguments as at attempt available bad be
                  because been before being between beyond bigint block boolean bounds broadcast
                  broken buffer but by bytes call called calling can can't cancel canceled cancelled
                  cannot cast cause caused character check class close closed closing cluster code
                  column columns command commit communications compile compiling complete connect
                  connection constraint container convert converted corrupt could couldn't create
                  creating dag data database datax date deadlock decimal default delete denied
                  dependency description diagnostics did didn't different directory disk divide
                  division do does doesn't double driver drop due duplicate during dynamic empty
                  encountered end entry eof error errors evaluate evaluating exceed exceeded exceeds
                  exception execute executing execution executor exist exists exit exited expected
                  expecting expired expression fail failed failing failure failures false fatal
                  fetch field file files find float flow for format found from function gc get given
                  got group had has have hdfs heap heartbeat hive host illegal in incompatible
                  incorrect index initialization initialize input insert instead int integer
                  internal interrupted into invalid io is isn't it its java jdbc job join key killed
                  large length level limit limits line link load loading lock locks long lost
                  malformed many map mapreduce match maximum memory message metadata metastore
                  mismatch mismatched missing mode more most move must mysql name near need no node
                  non none not null number object occurred of on one only open operation operator or
                  out output overflow overhead parse parsing partition partitions path permission
                  physical pipe port preempted privilege privileges process processing python query
                  queue quota range reached read reading reason recent recognize record records
                  reduce reducer reference refused rejected rename request required requires reset
                  resolve resolved resource result retries return returned row rows run running
                  runtime schema script select server session set should shuffle shut shutdown size
                  socket some source space spark specified sql stage start state statement status
                  stopped strict string submit succeed such support supported syntax table take
                  target task tasks terminated tez than that the there this time timed timeout times
                  timestamp to token too transaction true truncated truncation try trying type types
                  udf unable unavailable unexpected unique unknown unsupported up update use used
                  user using valid value values varchar vertex view violates violation virtual wait
                  waiting was were when which while with within without write writing wrong yarn
                  zero 脏数据"""));

  private ErrorWords() {}

  static boolean has(String word) {
    return COMMON.contains(word.toLowerCase(Locale.ROOT)) || OF_CODE.matcher(word).matches();
  }
}
