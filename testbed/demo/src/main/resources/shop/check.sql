-- It fails, since there are orders of more than two lines: the catalog shows failures too.
CREATE TABLE ads.small_orders AS
SELECT order_id FROM dwd.sales GROUP BY order_id HAVING assert_true(count(*) <= 2) IS NULL;
