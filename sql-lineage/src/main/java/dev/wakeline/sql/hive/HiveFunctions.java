package dev.wakeline.sql.hive;

import java.util.Set;

/** Hive's own functions. The syntax does not tell a table function from a plain one. */
final class HiveFunctions {
  private static final Set<String> TABLE_FUNCTIONS =
      Set.of("explode", "posexplode", "inline", "stack", "json_tuple", "parse_url_tuple");

  private static final Set<String> PLAIN =
      Set.of(
          """
          abs acos add_months aes_decrypt aes_encrypt and approx_distinct array_contains
          array_distinct array_except array_intersect array_join array_max array_min array_remove
          array_slice array_union ascii asin assert_true assert_true_oom atan avg base64 between
          bin bround bucket_number buildversion cardinality_violation case cast_format cbrt ceil
          ceiling char_length character_length chr coalesce collect_list collect_set
          compute_bit_vector_fm compute_bit_vector_hll concat concat_ws context_ngrams conv corr
          cos cosh count covar_pop covar_samp crc32 create_union cume_dist current_authorizer
          current_catalog current_database current_date current_groups current_schema
          current_timestamp current_user date_add date_format date_sub datediff
          datetime_legacy_hybrid_calendar day dayofmonth dayofweek decode degrees dense_rank
          deserialize div e elt encode enforce_constraint exception_in_vertex_udaf
          exception_in_vertex_udf exp extract_union factorial field find_in_set first_value floor
          floor_day floor_hour floor_minute floor_month floor_quarter floor_second floor_week
          floor_year format_number from_unixtime from_utc_timestamp get_json_object greatest
          grouping hash hex histogram_numeric hour iceberg_bucket iceberg_day iceberg_hour
          iceberg_month iceberg_truncate iceberg_year if in in_bloom_filter in_file index initcap
          instr internal_interval is_not_distinct_from isfalse isnotfalse isnotnull isnottrue
          isnull istrue java_method json_read lag last_day last_value lcase lead least length
          levenshtein like likeall likeany ln locate log log10 log2 logged_in_user lower lpad
          ltrim map map_keys map_values max md5 mid min minute mod month months_between
          murmur_hash named_struct ndv_compute_bit_vector next_day ngrams not ntile nullif nvl
          octet_length or parse_url percent_rank percentile percentile_approx percentile_cont
          percentile_disc pi pmod position pow power printf quarter quote radians rand rank
          reflect reflect2 regexp regexp_extract regexp_replace regr_avgx regr_avgy regr_count
          regr_intercept regr_r2 regr_slope regr_sxx regr_sxy regr_syy repeat replace
          restrict_information_schema reverse rlike round row_number rpad rtrim second sentences
          sha sha1 sha2 shiftleft shiftright shiftrightunsigned sign sin sinh size sort_array
          sort_array_by soundex space split split_map_privs sq_count_check sqrt std stddev
          stddev_pop stddev_samp str_to_map struct substr substring substring_index sum
          surrogate_key tan tanh to_date to_epoch_milli to_unix_timestamp to_utc_timestamp toarray
          tomap tostruct translate trim trunc tumbling_window typeof ucase unbase64 unhex
          unix_timestamp upper uuid validate_acid_sort_order var_pop var_samp variance version
          weekofyear when width_bucket xpath xpath_boolean xpath_double xpath_float xpath_int
          xpath_long xpath_number xpath_short xpath_string year"""
              .split("\\s+"));

  private HiveFunctions() {}

  static boolean generates(String function) {
    return TABLE_FUNCTIONS.contains(function);
  }

  static boolean isPlain(String function) {
    return PLAIN.contains(function);
  }
}
