package dev.wakeline.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The words of a made-up warehouse: real ones first, and then a long tail of invented ones. */
final class Vocabulary {
  private static final int SIZE = 20_000;
  private static final int HAN_CHARACTERS = 3000;

  /** One idea, as a name and as a comment say it. */
  record Word(String english, String chinese) {}

  private static final List<Word> SUBJECTS =
      parse(
          """
          user=用户 order=订单 pay=支付 item=商品 shop=店铺 trade=交易 channel=渠道 city=城市 refund=退款
          member=会员 coupon=优惠券 device=设备 account=账户 category=类目 brand=品牌 stock=库存 click=点击
          visit=访问 delivery=配送 supplier=供应商 campaign=活动 customer=客户 invoice=发票 cart=购物车
          search=搜索 risk=风控 loan=贷款 settle=结算 region=区域 warehouse=仓库 comment=评论 login=登录
          session=会话 page=页面 advert=广告 budget=预算 contract=合同 employee=员工 finance=财务 tax=税费
          balance=余额 credit=授信 bill=账单 points=积分 rider=骑手 route=线路 ticket=工单 video=视频
          live=直播 share=分享 register=注册 retention=留存 active=活跃 first=首次 last=最近 total=累计
          daily=每日 monthly=每月 new=新增 cancel=取消 return=退货 discount=折扣 freight=运费 profit=利润""");
  private static final List<Word> MEASURES =
      parse(
          """
          id=编号 name=名称 amount=金额 cnt=数量 time=时间 type=类型 status=状态 code=编码 date=日期
          flag=标记 rate=比率 price=单价 level=等级 desc=描述 score=评分 source=来源 days=天数 uv=人数""");
  private static final List<String> SYLLABLES =
      List.of(
          """
          ba bei bo cai chen cu da ding du fa fen gao gu han hui ji jin ka kou lan li lu ma min mo na
          ning pa pin qi qu ran ru sa shen su tai tong wa wen xi xun ya yin yu za zhi zu"""
              .split("\\s+", -1));

  private final List<Word> subjects = new ArrayList<>(SUBJECTS);
  private final Zipf subjectRanks = new Zipf(SIZE);
  private final Zipf measureRanks = new Zipf(MEASURES.size());

  Vocabulary() {
    RandomGenerator random = new SplittableRandom(1);
    Zipf characters = new Zipf(HAN_CHARACTERS);
    while (subjects.size() < SIZE) {
      StringBuilder english = new StringBuilder();
      StringBuilder chinese = new StringBuilder();
      for (int left = random.nextInt(2, 5); left > 0; left--) {
        english.append(SYLLABLES.get(random.nextInt(SYLLABLES.size())));
        chinese.append((char) ('一' + 6 * characters.draw(random)));
      }
      subjects.add(new Word(english.toString(), chinese.toString()));
    }
  }

  Word subject(RandomGenerator random) {
    return subjectRanks.draw(subjects, random);
  }

  Word measure(RandomGenerator random) {
    return measureRanks.draw(MEASURES, random);
  }

  private static List<Word> parse(String pairs) {
    return Stream.of(pairs.split("\\s+", -1))
        .map(pair -> pair.split("=", 2))
        .map(sides -> new Word(sides[0], sides[1]))
        .toList();
  }
}
