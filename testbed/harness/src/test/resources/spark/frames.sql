-- DataFrames, files, JDBC and RDDs. RUN calls a program of testbed/spark.
RUN Frames.saveAsTable ErrorIfExists;
--> run CREATE_TABLE_AS_SELECT
--> in shop.orders
--> out shop.saved OVERWRITE rows 3
--> uses orders (buyer, id) rows 3
--> saved.id = id <- orders.id
--> saved.who = buyer <- orders.buyer
--> ddl CREATE shop.saved MANAGED parquet (id int 'the key', who int)
RUN Frames.saveAsTable Append;
--> run INSERT
--> in shop.orders
--> out shop.saved APPEND rows 3
--> uses orders (buyer, id) rows 3
--> saved.id = id <- orders.id
--> saved.who = buyer <- orders.buyer
RUN Frames.saveAsTable Ignore;
RUN Frames.saveAsTable Overwrite;
--> run CREATE_TABLE_AS_SELECT
--> in shop.orders
--> out shop.saved OVERWRITE rows 3
--> uses orders (buyer, id) rows 3
--> saved.id = id <- orders.id
--> saved.who = buyer <- orders.buyer
--> ddl DROP shop.saved
--> ddl CREATE shop.saved MANAGED parquet (id int 'the key', who int)
RUN Frames.showQuery;
--> run QUERY: SELECT name FROM shop.buyers
--> in shop.buyers
--> uses buyers (name)
RUN Frames.showCommand;
--> run INSERT: INSERT INTO saved VALUES (1, 1)
--> out shop.saved APPEND rows 1
--> saved.id
--> saved.who
RUN Frames.collectTwice;
--> run QUERY
--> in shop.orders
--> uses orders (id) rows 3
--> run QUERY
--> in shop.orders
--> uses orders (id) rows 3
RUN Frames.writeFiles $DIR/files ErrorIfExists;
--> run INSERT
--> in shop.orders
--> out file:$DIR/files OVERWRITE rows 3
--> uses orders (city, id) rows 3
--> 2 partitions of files
--> files.id = id <- orders.id
--> files.city = city <- orders.city
RUN Frames.writeFiles $DIR/files Ignore;
RUN Frames.copyFiles $DIR/files/city=*/*.parquet $DIR/from-glob;
--> run INSERT
--> in file:$DIR/files
--> out file:$DIR/from-glob OVERWRITE rows 3
--> uses files (id) rows 3
--> from-glob.id = id <- files.id
RUN Frames.copyManyFiles $DIR/many $DIR/from-many;
--> run INSERT
--> out file:$DIR/many OVERWRITE rows 25
--> many.id
--> run INSERT
--> in file:$DIR/many
--> out file:$DIR/from-many OVERWRITE rows 25
--> uses many (id) rows 25
--> from-many.id = id <- many.id
RUN Frames.cached $DIR/cached;
--> run QUERY
--> in shop.orders
--> uses orders (id) rows 3
--> run INSERT
--> in shop.orders
--> out file:$DIR/cached OVERWRITE rows 3
--> uses orders (id)
--> cached.next = id + 1 <- orders.id
RUN Frames.typed $DIR/typed;
--> run INSERT
--> in shop.orders
--> out file:$DIR/typed OVERWRITE rows 9
--> uses orders (city, id) rows 6
--> typed.value <- ?
--> typed.id = id <- orders.id
--> typed FILTER <- orders.city, orders.id
--> unknown: Columns cannot be traced through DeserializeToObject
RUN Frames.throughRdd $DIR/through-rdd;
--> run INSERT
--> partial
--> in file:$DIR/warehouse/shop.db/orders
--> in file:$DIR/warehouse/shop.db/buyers
--> out file:$DIR/through-rdd OVERWRITE rows 5
--> uses orders ?
--> uses buyers ?
--> through-rdd.id <- ?
--> unknown: The plan reads an RDD, whose code may read anything
RUN Frames.oneFileThroughRdd $DIR/rates.txt $DIR/rates;
--> run INSERT
--> partial
--> in file:$DIR/rates.txt
--> out file:$DIR/rates OVERWRITE rows 1
--> uses rates.txt ?
--> rates.value <- ?
--> unknown: The plan reads an RDD, whose code may read anything
RUN Frames.appendToNewTable;
--> run CREATE_TABLE_AS_SELECT
--> in shop.buyers
--> out shop.appended APPEND rows 2
--> uses buyers (name) rows 2
--> appended.name = name <- buyers.name
--> ddl CREATE shop.appended MANAGED parquet (name varchar(9))
RUN Frames.checkpointed $DIR/checkpointed;
--> run QUERY
--> in shop.orders
--> uses orders (buyer, id) rows 2
--> run INSERT
--> in shop.orders
--> out file:$DIR/checkpointed OVERWRITE rows 2
--> uses orders (buyer, id)
--> checkpointed.m = (id * buyer) + 1 <- orders.buyer, orders.id
--> checkpointed FILTER id > 1 <- orders.id
RUN Frames.wrappedInUnknownNode $DIR/wrapped;
--> run INSERT
--> in shop.v1
--> in shop.orders indirect via shop.v1
--> out file:$DIR/wrapped OVERWRITE rows 2
--> uses v1 (key)
--> v1.key = buyer <- orders.buyer
--> v1.total = sum(amount) <- orders.amount
--> v1 GROUP buyer <- orders.buyer
--> v1 names (orders)
--> uses orders (amount, buyer) rows 3
--> wrapped.key = key <- v1.key
--> wrapped names (v1)
RUN Frames.copyText $DIR/ext $DIR/text;
--> run RDD
--> partial
--> in file:$DIR/ext
--> out file:$DIR/text OVERWRITE rows 3
--> uses ext ?
RUN Databases.write jdbc:h2:mem:shop;DB_CLOSE_DELAY=-1 Member ErrorIfExists;
--> run INSERT
--> in shop.buyers
--> out Member OVERWRITE rows 2
--> uses buyers (id, name) rows 2
--> JDBC_TABLE Member at jdbc:h2:mem:shop
--> Member.ID = id <- buyers.id
--> Member.NICK = upper(name) <- buyers.name
RUN Databases.write jdbc:h2:mem:shop;DB_CLOSE_DELAY=-1 Member Ignore;
RUN Databases.joinTable jdbc:h2:mem:shop Member $DIR/joined;
--> run INSERT
--> in Member
--> in shop.orders
--> out file:$DIR/joined OVERWRITE rows 2
--> JDBC_TABLE Member at jdbc:h2:mem:shop
--> uses Member (ID, NICK) rows 2
--> uses orders (city, id) rows 3
--> joined.NICK = NICK <- Member.NICK
--> joined.city = city <- orders.city
--> joined JOIN ID = id <- Member.ID, orders.id
RUN Databases.readQuery jdbc:h2:mem:shop $DIR/answer;
--> run INSERT
--> in SELECT nick AS label FROM member
--> in SELECT max(nick) m FROM member
--> out file:$DIR/answer OVERWRITE rows 3
--> JDBC_QUERY query at jdbc:h2:mem:shop
--> uses query (LABEL) rows 2 of [LABEL]
--> JDBC_QUERY query at jdbc:h2:mem:shop
--> uses query (M) rows 1 of [M]
--> answer.LABEL = LABEL UNION M <- query.LABEL, query.M
CREATE TEMPORARY VIEW members USING jdbc OPTIONS (url 'jdbc:h2:mem:shop', dbtable 'Member', user 'sa', password 'canary');
--> run COMMAND: CREATE TEMPORARY VIEW members USING jdbc OPTIONS (url 'jdbc:h2:mem:shop', dbtable 'Member', user '***', password '***')
INSERT INTO members VALUES (3, 'cy');
--> run INSERT
--> out Member APPEND rows 1
--> JDBC_TABLE Member at jdbc:h2:mem:shop
--> Member.ID
--> Member.NICK
