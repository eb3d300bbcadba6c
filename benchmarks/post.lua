-- For wrk: post the lines of a file in turn, with a number never used before in place of NEW.
local bodies, count, run = {}, 0, ""
local headers = { ["Content-Type"] = "application/json" }

function init(args)
  run = args[2]
  for line in io.lines(args[1]) do bodies[#bodies + 1] = line end
end

function request()
  count = count + 1
  local body = bodies[count % #bodies + 1]
  local start = body:find("NEW", 1, true)
  if start then body = body:sub(1, start - 1) .. run .. "-" .. count .. body:sub(start + 3) end
  return wrk.format("POST", nil, headers, body)
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  print(1e6 * summary.requests / summary.duration, latency.max / 1000, failed)
end
