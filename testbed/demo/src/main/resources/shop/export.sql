-- Spark SQL. DataX copies these files to the shop's database.
INSERT OVERWRITE DIRECTORY 'file://${landing}/segments' USING csv
SELECT segment, count(*) AS customers FROM ads.customer_segments GROUP BY segment;
