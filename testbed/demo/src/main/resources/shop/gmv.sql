-- Spark SQL. DataX has copied these files from the shop's database, and names no columns in them.
CREATE TEMPORARY VIEW payment_files (_c0 BIGINT, _c1 BIGINT, _c2 INT, _c3 STRING)
USING csv OPTIONS (path 'file://${landing}/payments');

CREATE TABLE dwd.payments USING parquet COMMENT '支付明细 Payments' AS
SELECT _c0 AS order_id, CAST(_c1 / 100 AS DECIMAL(12,2)) AS pay_amount, _c2 AS pay_status,
       substr(_c3, 1, 10) AS dt
FROM payment_files;

CREATE TABLE ads.gmv_daily USING parquet COMMENT '每日成交总额 GMV by day and channel' AS
SELECT p.dt, o.channel, sum(p.pay_amount) AS gmv, count(*) AS paid_orders
FROM dwd.payments p JOIN ods.orders o ON o.order_id = p.order_id
WHERE p.pay_status IN (1, 2)
GROUP BY p.dt, o.channel;
