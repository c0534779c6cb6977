@param dev.wakeline.collector.systems.SystemView system
<span class="state ${system.state().lowerCase()}">${system.state().lowerCase().replace('_', ' ')}</span>
