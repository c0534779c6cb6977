CREATE TABLE ads.best_customers COMMENT 'Customers for the loyalty mailing' STORED AS ORC AS
SELECT customer_id, spent FROM dws.customer_value WHERE orders >= 3;

ALTER TABLE ads.best_customers ADD COLUMNS (mailed_on STRING COMMENT 'Null until the mailing has gone');

SELECT category, sum(revenue) FROM dws.category_daily GROUP BY category;

INSERT OVERWRITE DIRECTORY '${exports}/revenue' ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
SELECT * FROM ads.revenue_report;
