<player name="Wharves and villages" author="dominion-server" description="Wharves, with a Fishing Village for each.">
  <type name="Province"/>
  <buy name="Province">
    <condition>
      <left type="countCardsInDeck" attribute="Wharf"/>
      <operator type="greaterOrEqualThan"/>
      <right type="constant" attribute="4.0"/>
    </condition>
  </buy>
  <buy name="Duchy">
    <condition>
      <left type="gainsNeededToEndGame"/>
      <operator type="smallerOrEqualThan"/>
      <right type="constant" attribute="2.0"/>
    </condition>
  </buy>
  <buy name="Wharf">
    <condition>
      <left type="countCardsInDeck" attribute="Wharf"/>
      <operator type="smallerThan"/>
      <right type="countCardTypeInDeck" attribute="Village"/>
      <extra_operation type="plus" attribute="1.0"/>
    </condition>
  </buy>
  <buy name="Gold"/>
  <buy name="Fishing_Village"/>
  <buy name="Silver"/>
</player>
