SELECT store_id, sum(revenue) FROM dws.store_daily GROUP BY store_id;

INSERT OVERWRITE DIRECTORY '/exports/revenue' ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
SELECT * FROM ads.revenue_report;

-- A copy that is made just in case, and that nobody ever reads.
CREATE TABLE ods.refunds_bak COMMENT '退款记录备份' STORED AS ORC AS SELECT * FROM ods.refunds;
