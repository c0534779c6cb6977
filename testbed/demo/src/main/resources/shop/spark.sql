-- Spark SQL. Every table and view that it reads was made by Hive.
CREATE TABLE dws.customer_net USING parquet COMMENT 'What each customer has spent, less refunds' AS
SELECT v.customer_id, v.orders, v.spent - coalesce(r.refunded, 0) AS net_spent
FROM dws.customer_value v
LEFT JOIN (
  SELECT o.customer_id, sum(f.refund_amount) AS refunded
  FROM ods.refunds f JOIN dwd.paid_orders o ON o.order_id = f.order_id
  GROUP BY o.customer_id
) r ON r.customer_id = v.customer_id;
