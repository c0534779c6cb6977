@param dev.wakeline.collector.systems.SystemView system
<span class="state ${system.state().lowerCase()}">${Say.told(system.state().lowerCase().replace('_', ' '))}</span>
