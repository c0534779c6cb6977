package dev.wakeline.collector.columns;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Set;

/** What the functions of Hive, Spark and MySQL do to the values that they are given. */
final class FunctionPassages {
  private static final Set<String> COPYING =
      words(
          """
          cast try_cast string binary bigint coalesce nvl ifnull nullif if iif nvl2 greatest least
          max min first last first_value last_value nth_value any_value lag lead max_by min_by""");
  private static final Set<String> TRANSFORMING =
      words(
          """
          concat concat_ws substr substring substring_index left right trim ltrim rtrim btrim lpad rpad
          upper lower ucase lcase initcap reverse repeat replace translate overlay split split_part
          regexp_replace regexp_extract regexp_extract_all regexp_substr format_string printf
          base64 unbase64 hex unhex encode decode conv abs round floor ceil sum avg
          mask mask_first_n mask_last_n mask_show_first_n mask_show_last_n aes_encrypt aes_decrypt
          array map struct named_struct str_to_map element_at explode posexplode stack inline
          collect_list collect_set array_agg group_concat array_join sort_array array_distinct
          to_json from_json get_json_object json_tuple json_extract parse_url""");
  private static final Set<String> HASHING =
      words("md5 sha sha1 sha2 sha256 sha512 sm3 crc32 hash murmur_hash xxhash64 mask_hash");
  private static final Set<String> COUNTING =
      words(
          """
          count count_if approx_count_distinct approx_distinct ndv grouping
          length char_length character_length octet_length size cardinality""");
  private static final Set<String> TESTING =
      words("over isnull isnotnull array_contains regexp_like startswith endswith");

  private FunctionPassages() {}

  /** The function's name is in lower case, and its arguments count from 0. */
  static Passage of(String function, int argument) {
    if (TESTING.contains(function) || isCondition(function, argument)) {
      return Passage.TESTED;
    } else if (COPYING.contains(function)) {
      return Passage.COPIED;
    } else if (TRANSFORMING.contains(function)) {
      return Passage.TRANSFORMED;
    } else if (HASHING.contains(function)) {
      return Passage.HASHED;
    }
    return COUNTING.contains(function) ? Passage.COUNTED : Passage.UNKNOWN;
  }

  private static boolean isCondition(String function, int argument) {
    return switch (function) {
      case "if", "iif", "nvl2" -> argument == 0;
      case "nullif", "max_by", "min_by" -> argument == 1;
      default -> false;
    };
  }

  private static Set<String> words(String text) {
    return Set.copyOf(Splitter.on(CharMatcher.whitespace()).splitToList(text));
  }
}
