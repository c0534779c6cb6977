-- Kafka, and streams of any source. $KAFKA is the broker's address.
RUN Topics.write $KAFKA clicks;
--> run INSERT
--> in shop.orders
--> out clicks APPEND
--> uses orders (city, id)
--> TOPIC clicks at $KAFKA
--> clicks.value = city <- orders.city
RUN Topics.writeByColumn $KAFKA;
--> run INSERT
--> in shop.orders
--> out clocks APPEND
--> uses orders (city)
--> TOPIC clocks at $KAFKA
--> clocks.value = city <- orders.city
--> run INSERT
--> partial
--> in shop.orders
--> uses orders (city)
RUN Topics.read $KAFKA subscribe clicks $DIR/subscribed;
--> run INSERT
--> in clicks
--> out file:$DIR/subscribed OVERWRITE rows 3
--> TOPIC clicks at $KAFKA
--> uses clicks (value) rows 3 offsets 0:?-?
--> subscribed.text = CAST(value AS STRING) <- clicks.value
RUN Topics.read $KAFKA subscribePattern cl.* $DIR/matched;
--> run INSERT
--> in clocks
--> in clicks
--> out file:$DIR/matched OVERWRITE rows 6
--> TOPIC clocks at $KAFKA
--> uses clocks (value) offsets 0:?-?
--> TOPIC clicks at $KAFKA
--> uses clicks (value) offsets 0:?-?
--> matched.text = CAST(value AS STRING) <- clicks.value, clocks.value
RUN Topics.readRange $KAFKA $DIR/assigned;
--> run INSERT
--> in clicks
--> out file:$DIR/assigned OVERWRITE rows 2
--> TOPIC clicks at $KAFKA
--> uses clicks (offset) rows 2 offsets 0:1-3
--> assigned.offset = offset <- clicks.offset
RUN Topics.streamToTopic $KAFKA $DIR/state1;
--> run STREAM
--> in clicks
--> out loud APPEND rows 3
--> TOPIC clicks at $KAFKA
--> uses clicks (value) rows 3 offsets 0:0-3
--> TOPIC loud at $KAFKA
--> loud.value = upper(value) <- clicks.value
RUN Topics.streamToFiles $KAFKA $DIR/streamed $DIR/state2;
--> run STREAM
--> in clicks
--> out file:$DIR/streamed APPEND rows 3
--> TOPIC clicks at $KAFKA
--> uses clicks (value) rows 3 offsets 0:0-3
--> streamed.text = CAST(value AS STRING) <- clicks.value
RUN Topics.streamToFunction $DIR/streamed $DIR/state3;
--> run STREAM
--> in file:$DIR/streamed
--> out shop.plain APPEND rows 3
--> uses streamed (text) rows 3
--> plain.id = length(text) + 1 <- streamed.text
