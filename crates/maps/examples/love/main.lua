-- Walks a level with the arrow keys. Make level.lua first, as the manual for game developers says.
local map = require("level")
local size, layers, quads = map.tilewidth, {}, {}
for _, layer in ipairs(map.layers) do layers[layer.name] = layer end
local tiles, world, hero, health = nil, nil, nil, 10
local COLORS = { potion = { 0.2, 0.5, 1 }, monster = { 0.8, 0.1, 0.1 }, key = { 1, 0.8, 0 } }
local gates = {}

local function solid(x, y, width, height)
  local body = love.physics.newBody(world, x + width / 2, y + height / 2)
  love.physics.newFixture(body, love.physics.newRectangleShape(width, height))
  return body
end

function love.load()
  local set = map.tilesets[1]
  tiles, world = love.graphics.newImage(set.image), love.physics.newWorld()
  for id = 0, set.tilecount - 1 do
    local x, y = id % set.columns * size, math.floor(id / set.columns) * size
    quads[set.firstgid + id] = love.graphics.newQuad(x, y, size, size, tiles)
  end
  for _, wall in ipairs(layers.collision.objects) do solid(wall.x, wall.y, wall.width, wall.height) end
  for _, door in ipairs(layers.doors.objects) do
    if door.properties.lock then gates[door.properties.lock] = solid(door.x - size / 2, door.y - size / 2, size, size) end
  end
  for _, thing in ipairs(layers.things.objects) do
    if thing.name == "start" then hero = love.physics.newBody(world, thing.x, thing.y, "dynamic") end
  end
  love.physics.newFixture(hero, love.physics.newCircleShape(size / 3))
  love.window.setMode(map.width * size, map.height * size)
end

function love.update(seconds)
  local function held(key) return love.keyboard.isDown(key) and 6 * size or 0 end
  hero:setLinearVelocity(held("right") - held("left"), held("down") - held("up"))
  world:update(seconds)
  for _, thing in ipairs(layers.things.objects) do
    if thing.visible and math.abs(thing.x - hero:getX()) + math.abs(thing.y - hero:getY()) < size then
      thing.visible, health = false, health + (thing.properties.heal or 0)
      if thing.name == "key" then gates[thing.properties.lock]:setActive(false) end
    end
  end
end

function love.draw()
  love.graphics.setColor(1, 1, 1)
  for index, tile in ipairs(layers.terrain.data) do
    love.graphics.draw(tiles, quads[tile], (index - 1) % map.width * size, math.floor((index - 1) / map.width) * size)
  end
  love.graphics.print("Health " .. health, 4, 4)
  love.graphics.circle("fill", hero:getX(), hero:getY(), size / 3)
  love.graphics.setColor(COLORS.key)
  for _, gate in pairs(gates) do
    if gate:isActive() then love.graphics.rectangle("fill", gate:getX() - size / 2, gate:getY() - size / 2, size, size) end
  end
  for _, thing in ipairs(layers.things.objects) do
    if thing.visible and COLORS[thing.name] then
      love.graphics.setColor(COLORS[thing.name])
      love.graphics.circle("fill", thing.x, thing.y, size / 4)
    end
  end
end
