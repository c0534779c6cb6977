CREATE DATABASE ods COMMENT 'Source layer: files as they landed';
CREATE DATABASE dim COMMENT 'Dimensions';
CREATE DATABASE dwd COMMENT 'Detail layer: cleaned, one row a fact';
CREATE DATABASE dws COMMENT 'Summary layer';
CREATE DATABASE ads COMMENT 'Report layer';

CREATE TABLE ods.orders (
  order_id    BIGINT COMMENT 'Order number',
  customer_id BIGINT,
  store_id    INT,
  channel     STRING COMMENT 'app, web or counter',
  status      STRING COMMENT 'paid or cancelled',
  placed_at   TIMESTAMP
) COMMENT '订单 Orders, as exported each night by the shop'
PARTITIONED BY (dt STRING COMMENT 'Business day')
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

CREATE TABLE ods.order_lines (
  order_id   BIGINT,
  product_id INT,
  quantity   INT,
  unit_price DECIMAL(10,2) COMMENT 'Price paid, after discount'
) COMMENT 'The lines of each order'
PARTITIONED BY (dt STRING COMMENT 'Business day')
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

CREATE TABLE ods.refunds (
  order_id      BIGINT COMMENT '订单号',
  refund_amount DECIMAL(10,2) COMMENT '退款金额',
  reason        STRING COMMENT '退款原因'
) COMMENT '退款记录 Refunds granted'
PARTITIONED BY (dt STRING COMMENT 'Business day')
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

CREATE TABLE dim.products (
  product_id INT,
  name       STRING,
  category   STRING,
  list_price DECIMAL(10,2)
) COMMENT 'The product range'
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

CREATE TABLE dim.customers (
  customer_id BIGINT,
  mobile      STRING,
  card_number BIGINT COMMENT 'Of the loyalty card'
) COMMENT 'Customers who have a loyalty card'
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

CREATE TABLE dim.stores (
  store_id INT,
  name     STRING,
  region   STRING
) COMMENT 'Stores and their regions'
STORED AS ORC;

CREATE TABLE dwd.sales (
  order_id    BIGINT COMMENT 'Order number',
  customer_id BIGINT,
  store_id    INT,
  product_id  INT,
  category    STRING,
  quantity    INT,
  amount      DECIMAL(12,2) COMMENT 'Quantity times the price paid'
) COMMENT 'One row for each line of a paid order'
PARTITIONED BY (dt STRING COMMENT 'Business day')
STORED AS ORC;

CREATE TABLE dws.store_daily (
  store_id INT,
  orders   BIGINT,
  revenue  DECIMAL(14,2) COMMENT 'Before refunds'
) COMMENT 'Sales by store and day'
PARTITIONED BY (dt STRING COMMENT 'Business day')
STORED AS ORC;

CREATE TABLE dws.category_daily (
  category STRING,
  units    BIGINT,
  revenue  DECIMAL(14,2) COMMENT 'Before refunds'
) COMMENT 'Sales by category and day'
PARTITIONED BY (dt STRING COMMENT 'Business day')
STORED AS ORC;

CREATE TABLE ads.revenue_report (
  region   STRING,
  orders   BIGINT,
  revenue  DECIMAL(14,2),
  refunded DECIMAL(14,2) COMMENT '退款金额合计 Refund amount'
) COMMENT 'The morning report: revenue and refunds by region'
PARTITIONED BY (dt STRING COMMENT 'Business day')
STORED AS ORC;

CREATE TABLE ads.daily_summary (
  dt      STRING COMMENT 'Business day',
  orders  BIGINT,
  revenue DECIMAL(14,2) COMMENT 'Before refunds',
  units   BIGINT
) COMMENT 'Each day in one row'
STORED AS ORC;

CREATE VIEW dwd.paid_orders COMMENT 'Orders that were not cancelled' AS
SELECT order_id, customer_id, store_id, channel, dt FROM ods.orders WHERE status = 'paid';

LOAD DATA LOCAL INPATH '${landing}/products.csv' OVERWRITE INTO TABLE dim.products;
LOAD DATA LOCAL INPATH '${landing}/customers.csv' OVERWRITE INTO TABLE dim.customers;
