description: "Barbershop virtual queue"
slots:
  service: {type: choice, values: ["fade", "buzz cut", "beard trim", "wet shave", "scissor cut", "line up"]}
  customer: {type: text, description: "name for the queue"}
  barber: {type: text, description: "requested barber"}
  side_guard: {type: number, description: "clipper guard on the sides"}
  top_guard: {type: number, description: "clipper guard on top"}
  arrive_at: {type: time}
  mobile: {type: phone}
  wash: {type: boolean, description: "wants a hair wash"}
