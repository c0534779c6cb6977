-- job: list_stores
INSERT OVERWRITE TABLE dim.stores VALUES
  (1, 'Harbour', 'north'), (2, 'Old Town', 'north'), (3, 'Station', 'east'),
  (4, 'Riverside', 'south'), (5, 'Market', 'south');

-- job: land_exports
LOAD DATA LOCAL INPATH '${landing}/orders/dt=${day}' OVERWRITE INTO TABLE ods.orders PARTITION (dt='${day}');
LOAD DATA LOCAL INPATH '${landing}/order_lines/dt=${day}' OVERWRITE INTO TABLE ods.order_lines PARTITION (dt='${day}');
LOAD DATA LOCAL INPATH '${landing}/refunds/dt=${day}' OVERWRITE INTO TABLE ods.refunds PARTITION (dt='${day}');

-- job: build_sales
INSERT OVERWRITE TABLE dwd.sales PARTITION (dt='${day}')
SELECT o.order_id, o.customer_id, o.store_id, l.product_id, p.category, l.quantity,
       l.quantity * l.unit_price
FROM dwd.paid_orders o
JOIN ods.order_lines l ON l.order_id = o.order_id AND l.dt = '${day}'
JOIN dim.products p ON p.product_id = l.product_id
WHERE o.dt = '${day}';

-- job: summaries:summarise_sales
FROM (SELECT * FROM dwd.sales WHERE dt = '${day}') s
INSERT OVERWRITE TABLE dws.store_daily PARTITION (dt='${day}')
  SELECT store_id, count(DISTINCT order_id), sum(amount) GROUP BY store_id
INSERT OVERWRITE TABLE dws.category_daily PARTITION (dt='${day}')
  SELECT category, sum(quantity), sum(amount) GROUP BY category;

-- job: summaries:sum_up_day
INSERT OVERWRITE TABLE ads.daily_summary
SELECT dt, sum(orders), sum(revenue), sum(units)
FROM (
  SELECT dt, orders, revenue, 0 AS units FROM dws.store_daily
  UNION ALL SELECT dt, 0, 0, units FROM dws.category_daily
) days GROUP BY dt;

-- job: rank_customers
-- Built aside and swapped in, so that readers never see it half full.
CREATE TABLE dws.customer_value_tmp COMMENT 'What each customer has spent so far' STORED AS ORC AS
SELECT customer_id, count(DISTINCT order_id) AS orders, sum(amount) AS spent, max(dt) AS last_order
FROM dwd.sales GROUP BY customer_id;
DROP TABLE IF EXISTS dws.customer_value;
ALTER TABLE dws.customer_value_tmp RENAME TO dws.customer_value;

-- job: morning_report
CREATE TEMPORARY TABLE store_refunds AS
SELECT o.store_id, sum(r.refund_amount) AS refunded
FROM ods.refunds r JOIN ods.orders o ON o.order_id = r.order_id AND o.dt = '${day}'
WHERE r.dt = '${day}' GROUP BY o.store_id;

INSERT OVERWRITE TABLE ads.revenue_report PARTITION (dt='${day}')
SELECT s.region, sum(d.orders), sum(d.revenue), coalesce(sum(r.refunded), 0)
FROM dws.store_daily d
JOIN dim.stores s ON s.store_id = d.store_id
LEFT JOIN store_refunds r ON r.store_id = d.store_id
WHERE d.dt = '${day}' GROUP BY s.region;
