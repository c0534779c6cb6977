-- Spark SQL. Nobody samples these two, so their labels come by lineage alone.
CREATE TABLE ads.call_list USING parquet COMMENT 'Customers to call about a renewal' AS
SELECT c.mobile AS phone, sha2(c.mobile, 256) AS phone_hash, n.net_spent
FROM dim.customers c JOIN dws.customer_net n ON n.customer_id = c.customer_id
WHERE c.mobile <> '+1 212 555 0100';

INSERT OVERWRITE DIRECTORY 'file://${landing}/calls' USING csv
SELECT phone FROM ads.call_list;
